#pragma once

#include "core/report_rules.h"

namespace oncebook {

/// Uses up the item's stored job, if it has one that may go now, and returns how it is to be sent.
/// A direct send is an ordinary claim, whose ticket gets `secret`.
std::optional<TargetMode> startSend(Dossier& dossier, const QString& secret, const Occasion& occasion);

/// What came of one call to a target.
struct TargetReply {
    Answer answer = Answer::Broken;
    int code = 0;                ///< for a status or an exit code
    QByteArray body;             ///< or standard output
    QString error;               ///< the network's message, or the end of standard error
    std::vector<Header> headers; ///< with names in lower case
    QString externalId;          ///< that a look-up made first has found
};

/// What a direct target's reply, or a guarded command's exit, says about the effect.
Report reportFor(const TargetReply& reply, const QList<int>& notDoneOn);

/// Marks an attempt that was just granted, or a poke, as one that the ledger is making itself.
void markSending(Dossier& dossier, const Occasion& occasion);

/// Records what the target answered to the attempt with `ticket`, or to a poke, and keeps the reply for replaying.
/// Returns what that said about the effect.
Report finishSend(Dossier& dossier, const std::optional<Ticket>& ticket, const TargetReply& reply,
                  const Occasion& occasion);

/// Puts an item under review if its automation was poked and has not claimed it in time.
void lapseHandoff(Dossier& dossier, const Occasion& occasion);

} // namespace oncebook
