#pragma once

#include "core/json_form.h"
#include "core/text.h"

namespace oncebook {

/// The row of a file that a decision or an imported item rests on.
struct Proof {
    QString file;
    QString sha256;
    std::optional<qint64> row; ///< none where the point is that no row has it

    [[nodiscard]] Proof checked() const { return {oneLine(shortened(file, 255)), checkedLabel(sha256, "sha256"), row}; }
    static void form(auto& self, auto&& field) {
        field("file", self.file);
        field("sha256", self.sha256);
        field("row", self.row);
    }
};

} // namespace oncebook
