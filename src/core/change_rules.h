#pragma once

#include "core/dossier.h"

namespace oncebook {

/// What a payload is to the item that it arrives for.
enum class Likeness {
    Same,          ///< or there is nothing to compare, or the flow overlooks changes
    AlreadyDone,   ///< that of an earlier revision that was done
    Ignored,       ///< a person has turned it down
    AlreadyQueued, ///< it is the one that awaits a decision
    New,
};

struct PayloadMatch {
    Likeness likeness = Likeness::Same;
    QStringList fields; ///< the first few that differ from the current revision
};

PayloadMatch matchPayload(const Dossier& dossier, const JsonText& payload, const Policy& policy);

/// Puts a payload before a person, in place of any that was waiting.
void queueChange(Dossier& dossier, const Work& work, Instant now);

/// Gives an item the payload and amount that it lacks so far. Returns whether there was any to take.
bool adoptPayload(Dossier& dossier, const Work& work);

} // namespace oncebook
