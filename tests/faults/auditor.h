#pragma once

#include <set>
#include <string>
#include <vector>

namespace oncebook::test {

/// Stands at the target of one key, counts what arrives, and overhears what the ledger acknowledges. It includes
/// nothing of the product, so that it cannot share a mistake with the rules.
class Auditor {
public:
    /// One party's chance to cause the effect: a granted run, a press of Retry, or a person at the telephone.
    using Deed = size_t;
    enum class Cover { Grant, Hold, None };
    enum class Word { Unknown, Done };

    Deed granted();
    Deed held();
    /// A person goes round the guard, which is the one way to a double that needs no other excuse.
    Deed byHandUnasked();
    Deed retryOf(Deed failed);
    void effect(Deed deed);
    void ended(Deed deed);

    /// What makes "it did not happen" untrue just now: deeds that took effect, or still may.
    [[nodiscard]] std::vector<Deed> deedsAtLarge() const;
    [[nodiscard]] bool hasHappened() const;

    void reported(Deed deed, Word word);
    void handled(Deed deed, bool byHolder);
    void closed() { m_closed = true; }
    void saidNotHappened(const std::vector<Deed>& overlooked);
    void holdTakenAway(const std::vector<Deed>& overlooked);
    void reopened();
    void revised(bool wantedAgain);

    /// Whether somebody has been told that there is nothing left to do.
    [[nodiscard]] bool isClosed() const { return m_closed; }
    [[nodiscard]] int effects() const;
    /// Effects beyond those that were wanted.
    [[nodiscard]] int doubles() const;
    [[nodiscard]] bool hasReportedDouble() const { return !m_reportedDoubles.empty(); }

    void checkIncidents(const std::set<int>& revisionsWithOne);
    void object(const std::string& finding);
    /// The first one, or empty.
    [[nodiscard]] const std::string& finding() const { return m_finding; }

private:
    struct DeedFacts {
        Cover cover = Cover::None;
        int wish = 0;
        int revision = 0;
        bool isOver = false;
        bool tookEffect = false;
        bool isReported = false;
        bool isExcused = false; ///< a person wrongly ruled it out
    };
    struct Record {
        int wish = 0;
        int revision = 0;
        bool isCertain = false;
        bool isByHand = false;
    };

    Deed begin(Cover cover);
    void keep(const Record& record);

    std::vector<DeedFacts> m_deeds;
    std::vector<Record> m_records; ///< of real effects, which the ledger has heard of and nobody has withdrawn
    std::vector<std::pair<int, int>> m_reportedDoubles;
    int m_wish = 1; ///< rises when a person chooses to have the effect again
    int m_revision = 1;
    bool m_closed = false;
    std::string m_finding;
};

} // namespace oncebook::test
