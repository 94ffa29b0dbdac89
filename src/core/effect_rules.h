#pragma once

#include "core/dossier.h"

namespace oncebook {

/// How many separate effects the ledger has a record of in one revision.
struct EffectCount {
    int certain = 0;
    int possible = 0;

    [[nodiscard]] int total() const { return certain + possible; }
};

EffectCount countEffects(const Dossier& dossier, int revision);

/// Opens an incident if the revision now has records of two effects.
void noticeDoubleEffect(Dossier& dossier, int revision, IncidentSign sign);

/// Lowers every record of an effect in the current revision from `from` to `to`. Work by hand is simply withdrawn.
void reweighEffects(Dossier& dossier, Evidence from, Evidence to);
void recordWorkByHand(Dossier& dossier, Instant now);
/// The attempt that was in doubt did take effect.
void confirmEffect(Dossier& dossier, Instant now);

/// Makes the item done. An item that is done already keeps its first result.
void settle(Dossier& dossier, Settlement settlement, const QString& externalId, const Occasion& occasion);

} // namespace oncebook
