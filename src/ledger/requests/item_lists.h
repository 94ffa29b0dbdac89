#pragma once

#include "ledger/views.h"

namespace oncebook {

struct ItemRow {
    ItemView view;
    QString cursor;                    ///< a page can start after it, in either direction
    std::map<QString, QString> fields; ///< of its payload, as asked for

    static void form(auto& self, auto&& field) {
        ItemView::form(self.view, field);
        field("cursor", self.cursor);
        field("fields", self.fields);
    }
};

struct ItemPage {
    std::vector<ItemRow> items;
    QString nextCursor; ///< empty on the last page

    static void form(auto& self, auto&& field) {
        field("items", self.items, Presence::Always);
        field("next_cursor", self.nextCursor, Presence::Always);
    }
};

/// Which items, in which order, with which of their payloads' fields.
struct ItemQuery {
    FilterText filter;
    SortColumn sort = SortColumn::Created;
    bool descending = true;
    QStringList fields;

    static void form(auto& self, auto&& field) {
        FilterText::form(self.filter, field);
        field("sort", self.sort);
        field("descending", self.descending);
        field("fields", self.fields);
    }
};

struct ListItems {
    using Result = ItemPage;
    static constexpr Route route{Effect::Reads, Permission::Read, "/v1/items"};

    ItemQuery query;
    QString cursor;
    int limit = 100;

    Result handle(Context& context) const;

    static void form(auto& self, auto&& field) {
        ItemQuery::form(self.query, field);
        field("cursor", self.cursor);
        field("limit", self.limit);
    }
};

struct RereadResult {
    std::vector<ItemRow> matching;
    std::vector<ItemRow> noLongerMatching;

    static void form(auto& self, auto&& field) {
        field("matching", self.matching, Presence::Always);
        field("no_longer_matching", self.noLongerMatching, Presence::Always);
    }
};

/// Brings rows that are on show up to date, where they are.
struct RereadItems {
    using Result = RereadResult;
    static constexpr Route route{Effect::Reads, Permission::Read, "/v1/items/reread", Method::Post};

    ItemQuery query;
    std::vector<ItemId> ids;

    Result handle(Context& context) const;

    static void form(auto& self, auto&& field) {
        ItemQuery::form(self.query, field);
        field("ids", self.ids, Presence::Required);
    }
};

struct ItemCount {
    qint64 count = 0;

    static void form(auto& self, auto&& field) { field("count", self.count); }
};

struct CountItems {
    using Result = ItemCount;
    static constexpr Route route{Effect::Reads, Permission::Read, "/v1/items/count"};

    FilterText filter;

    Result handle(Context& context) const;

    static void form(auto& self, auto&& field) { FilterText::form(self.filter, field); }
};

struct CauseGroup {
    QString cause;
    qint64 count = 0;

    static void form(auto& self, auto&& field) {
        field("cause", self.cause);
        field("count", self.count);
    }
};

struct CauseList {
    std::vector<CauseGroup> causes;

    static void form(auto& self, auto&& field) { field("causes", self.causes, Presence::Always); }
};

struct GroupByCause {
    using Result = CauseList;
    static constexpr Route route{Effect::Reads, Permission::Operate, "/v1/items/causes"};

    FilterText filter;

    Result handle(Context& context) const;

    static void form(auto& self, auto&& field) { FilterText::form(self.filter, field); }
};

} // namespace oncebook
