#include "core/attempt.h"

namespace oncebook {

QString Ticket::text() const {
    return "t" + QString::number(static_cast<qint64>(item)) + u'-' + QString::number(attemptIndex) + u'-' + secret;
}

Ticket Ticket::parse(const QString& text) {
    const QStringList parts = text.trimmed().split(u'-');
    Ticket ticket{.item = ItemId{parts.value(0).mid(1).toLongLong()},
                  .attemptIndex = parts.value(1).toUInt(),
                  .secret = parts.value(2)};
    if (ticket.secret.isEmpty() || ticket.text() != text.trimmed()) {
        throw unknownTicket();
    }
    return ticket;
}

Failure unknownTicket() {
    return {Problem::UnknownTicket, Text::tr("This ledger granted no such ticket.")};
}

} // namespace oncebook
