#pragma once

#include "core/report_rules.h"

namespace oncebook {

/// Uses up the item's stored job, if it has one that may go now, and returns how it is to be sent.
/// A direct send is an ordinary claim, whose ticket gets `secret`.
std::optional<TargetMode> startSend(Dossier& dossier, const QString& secret, const Occasion& occasion);

/// What came of one call to a target.
struct TargetReply {
    Answer answer = Answer::Broken;
    int code = 0;    ///< for a status or an exit code
    QByteArray body; ///< or standard output
    QString error;   ///< the network's message, or the end of standard error
};

/// What a direct target's reply, or a guarded command's exit, says about the effect.
Report reportFor(const TargetReply& reply, const QList<int>& notDoneOn);

/// Records the automation's answer to a poke, which never settles the item.
void applyPokeReply(Dossier& dossier, const TargetReply& reply, const Occasion& occasion);

/// Puts an item under review if its automation was poked and has not claimed it in time.
void lapseHandoff(Dossier& dossier, const Occasion& occasion);

} // namespace oncebook
