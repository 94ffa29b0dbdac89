#pragma once

#include "store/sql_value.h"

#include <functional>
#include <map>
#include <span>

namespace oncebook {

/// The statements that one session has prepared. Reading and planning a small one takes longer than running it.
class PreparedStatements {
public:
    /// What runs `sql` with these values. The first time, `send` gets the statement that prepares it.
    QString call(const QString& sql, std::span<const SqlValue> values, const std::function<void(const QString&)>& send);

private:
    std::map<QString, QString> m_names;
};

} // namespace oncebook
