#include "store/flow_rows.h"

#include "core/flow_settings.h"
#include "store/meta_rows.h"

namespace oncebook {

const std::map<FlowId, Flow>& Flows::all(Connection& db) {
    if (m_checked) {
        return m_byId;
    }
    if (const qint64 generation = readMeta(db, Meta::Flows); generation != m_generation) {
        for (Rows rows = db.query("SELECT id, name, version, paused, settings FROM flows"); rows.next();) {
            Flow flow;
            rows.read(flow.id, flow.name, flow.version, flow.paused);
            if (const auto known = m_byId.find(flow.id);
                known != m_byId.end() && known->second.version == flow.version) {
                continue;
            }
            flow.policy = withSettings({}, rows.take<SettingValues>());
            m_byFoldedName[folded(flow.name)] = flow.id;
            m_byId[flow.id] = flow;
        }
        m_generation = generation;
    }
    m_checked = true;
    return m_byId;
}

const Flow* Flows::find(Connection& db, const QString& name) {
    const std::map<FlowId, Flow>& flows = all(db);
    const auto found = m_byFoldedName.find(folded(name.trimmed()));
    return found == m_byFoldedName.end() ? nullptr : &flows.at(found->second);
}

const Flow& Flows::named(Connection& db, const QString& name) {
    if (const Flow* flow = find(db, name)) {
        return *flow;
    }
    throw unknownFlow(name);
}

void Flows::save(Connection& db, const Flow& flow) {
    // Every setting is stored, so that a later change of a default leaves this flow as it was.
    const SettingValues settings = settingsOf(flow.policy);
    if (flow.id == FlowId{}) {
        db.insert("INSERT INTO flows (name, folded_name, version, paused, settings) VALUES (?, ?, 1, ?, ?)",
                  std::array{toSql(flow.name), toSql(folded(flow.name)), toSql(flow.paused), toSql(settings)});
    } else {
        db.execute("UPDATE flows SET version = version + 1, paused = ?, settings = ? WHERE id = ?", flow.paused,
                   settings, flow.id);
    }
    raiseMeta(db, Meta::Flows);
    recheck();
}

} // namespace oncebook
