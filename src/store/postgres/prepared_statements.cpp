#include "store/postgres/prepared_statements.h"

#include "store/postgres/held_writes.h"

namespace oncebook {

QString PreparedStatements::call(const QString& sql, std::span<const SqlValue> values,
                                 const std::function<void(const QString&)>& send) {
    auto known = m_names.find(sql);
    if (known == m_names.end()) {
        const QString name = u's' + QString::number(m_names.size());
        QString numbered;
        for (int parameter = 0; const QString& piece : sql.split(u'?')) {
            numbered += (parameter == 0 ? QString() : u'$' + QString::number(parameter)) + piece;
            ++parameter;
        }
        send("PREPARE " + name + " AS " + numbered);
        known = m_names.emplace(sql, name).first;
    }
    QString execute = "EXECUTE " + known->second;
    for (const SqlValue& value : values) {
        appendLiteral(execute += &value == values.data() ? u'(' : u',', value);
    }
    return values.empty() ? execute : execute + u')';
}

} // namespace oncebook
