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

/// Makes the item done. An item that is done already keeps its first result.
void settle(Dossier& dossier, Settlement settlement, const QString& externalId, const Occasion& occasion);

} // namespace oncebook
