#pragma once

#include "core/send_rules.h"

namespace oncebook {

struct LookUpReply {
    LookUpAnswer answer = LookUpAnswer::NoAnswer;
    QString externalId;
    QString error; ///< why there is no answer
};

/// Only a reply that plainly says so is found, pending or absent. Everything else is no answer.
LookUpReply readLookUp(const TargetReply& reply, const LookUp& lookUp);

/// Whether the other system could tell anything new: the item is uncertain, or its job was accepted.
bool isWorthLookingUp(const Item& item, Instant now);

/// When the item is next to be looked up. The start of time if a person has asked, so that those come first.
std::optional<Instant> nextLookUp(const Item& item, const LookUp& lookUp);

/// Counts a look-up before it is made. Returns whether one was due.
bool startLookUp(Dossier& dossier, const Occasion& occasion);

/// `asked` is the item as it was when the question was put. An answer about an earlier attempt is dropped.
void applyLookUp(Dossier& dossier, const Item& asked, const LookUpReply& reply, const Occasion& occasion);

} // namespace oncebook
