#pragma once

#include "core/dossier.h"

/// The ledger's codes in plain words, for the console and the CLI alike.
namespace oncebook {

/// "Stuck" for a lapsed attempt, "On hold" for a held item, else the state.
QString standingText(const Item& item, Instant now);
QString stateText(State state);
QString queueText(Queue queue);

/// What the person did, as a button would say it.
QString actionText(Action action);

/// A few words for why a decision was refused, where there is no one item to speak of.
QString outcomeText(DecisionOutcome outcome);
/// Why a decision on `item` is refused, naming whoever has the key.
QString refusalText(DecisionOutcome outcome, const Item& item, Instant now);
QString refusalText(ClaimOutcome outcome, const Item& item, Instant now);

/// The address or command that a target stands for.
QString destinationText(const Callee& target);

QString proofText(const Proof& proof);
QString lookUpText(LookUpAnswer answer);
QString rejectionText(Rejection reason);

} // namespace oncebook
