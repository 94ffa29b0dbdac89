#include "auditor.h"

#include <algorithm>
#include <utility>

namespace oncebook::test {

Auditor::Deed Auditor::begin(Cover cover) {
    m_deeds.push_back({.cover = cover, .wish = m_wish, .revision = m_revision});
    return m_deeds.size() - 1;
}

Auditor::Deed Auditor::granted() {
    if (m_closed) {
        object("granted, although it was done or dismissed");
    }
    if (std::ranges::any_of(m_deeds, [this](const DeedFacts& each) {
            return each.revision == m_revision && each.tookEffect && each.isReported && !each.isExcused;
        })) {
        object("granted, although an effect had been reported");
    }
    return begin(Cover::Grant);
}

Auditor::Deed Auditor::held() {
    return begin(Cover::Hold);
}

Auditor::Deed Auditor::byHandUnasked() {
    return begin(Cover::None);
}

Auditor::Deed Auditor::retryOf(Deed failed) {
    m_deeds.push_back({.wish = m_deeds.at(failed).wish, .revision = m_deeds.at(failed).revision});
    return m_deeds.size() - 1;
}

void Auditor::effect(Deed deed) {
    m_deeds.at(deed).tookEffect = true;
    const int wish = m_deeds.at(deed).wish;
    const auto unexcused = std::ranges::count_if(m_deeds, [wish](const DeedFacts& each) {
        return each.wish == wish && each.tookEffect && each.cover != Cover::None && !each.isExcused;
    });
    if (unexcused > 1) {
        object("it happened twice, and no person erred or chose that");
    }
}

void Auditor::ended(Deed deed) {
    m_deeds.at(deed).isOver = true;
}

std::vector<Auditor::Deed> Auditor::deedsAtLarge() const {
    std::vector<Deed> found;
    for (Deed deed = 0; deed < m_deeds.size(); ++deed) {
        if (m_deeds[deed].wish == m_wish && (m_deeds[deed].tookEffect || !m_deeds[deed].isOver)) {
            found.push_back(deed);
        }
    }
    return found;
}

bool Auditor::hasHappened() const {
    return std::ranges::any_of(m_deeds,
                               [this](const DeedFacts& each) { return each.wish == m_wish && each.tookEffect; });
}

void Auditor::keep(const Record& record) {
    for (const Record& earlier : m_records) {
        // Across a correction only certain words make a double. A late "unknown" just asks for a review.
        if (earlier.revision == record.revision
            || (earlier.wish == record.wish && earlier.isCertain && record.isCertain)) {
            m_reportedDoubles.emplace_back(earlier.revision, record.revision);
        }
    }
    m_records.push_back(record);
}

void Auditor::reported(Deed deed, Word word) {
    DeedFacts& facts = m_deeds.at(deed);
    if (std::exchange(facts.isReported, true)) {
        return;
    }
    m_closed = m_closed || (word == Word::Done && facts.revision == m_revision);
    if (facts.tookEffect) {
        keep({.wish = facts.wish, .revision = facts.revision, .isCertain = word == Word::Done});
    }
}

void Auditor::handled(Deed deed, bool byHolder) {
    // Whoever holds an item has looked into it, and answers for what was uncertain.
    if (byHolder) {
        std::erase_if(m_records, [](const Record& each) { return !each.isCertain; });
    }
    m_deeds.at(deed).isReported = true;
    m_closed = true;
    keep({.wish = m_wish, .revision = m_revision, .isCertain = true, .isByHand = true});
}

void Auditor::saidNotHappened(const std::vector<Deed>& overlooked) {
    for (const Deed deed : overlooked) {
        m_deeds.at(deed).isExcused = true;
    }
    std::erase_if(m_records, [this](const Record& each) { return each.wish == m_wish; });
}

void Auditor::holdTakenAway(const std::vector<Deed>& overlooked) {
    for (const Deed deed : overlooked) {
        DeedFacts& facts = m_deeds.at(deed);
        facts.isExcused = facts.isExcused || facts.cover == Cover::Hold;
    }
}

void Auditor::reopened() {
    m_closed = false;
    // Reopening takes back a "handled" as a mistake, and leaves what runs have reported in doubt.
    std::erase_if(m_records, [this](const Record& each) { return each.isByHand && each.revision == m_revision; });
    for (Record& each : m_records) {
        each.isCertain = each.isCertain && each.revision != m_revision;
    }
}

void Auditor::revised(bool wantedAgain) {
    m_closed = false;
    ++m_revision;
    m_wish += wantedAgain ? 1 : 0;
}

int Auditor::effects() const {
    return static_cast<int>(std::ranges::count(m_deeds, true, &DeedFacts::tookEffect));
}

int Auditor::doubles() const {
    std::set<int> fulfilled;
    for (const DeedFacts& each : m_deeds) {
        if (each.tookEffect) {
            fulfilled.insert(each.wish);
        }
    }
    return effects() - static_cast<int>(fulfilled.size());
}

void Auditor::checkIncidents(const std::set<int>& revisionsWithOne) {
    for (const auto& [first, second] : m_reportedDoubles) {
        if (!revisionsWithOne.contains(first) && !revisionsWithOne.contains(second)) {
            object("a double was reported, and there is no incident");
        }
    }
}

void Auditor::object(const std::string& finding) {
    if (m_finding.empty()) {
        m_finding = finding;
    }
}

} // namespace oncebook::test
