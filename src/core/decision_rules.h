#pragma once

#include "core/dossier.h"
#include "core/roles.h"

namespace oncebook {

struct Decision {
    Action action = Action::Note;
    qint64 version = 0; ///< of the item that the person saw
    QString note;
    QString externalId;
    QString assignee;
    std::optional<Proof> proof;
    bool isThereTwice = false; ///< the proof shows two records on the other side
};

/// Applies a person's decision or refuses it, and writes either into the item's history.
DecisionOutcome applyDecision(Dossier& dossier, const Decision& decision, const Flow& flow, const Actor& actor,
                              Instant now);

/// Trims a decision's note, and refuses a blank or overlong one.
QString checkedNote(const QString& note);

} // namespace oncebook
