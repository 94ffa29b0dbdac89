#include "core/json_form.h"

namespace oncebook::form {

QString readText(const Json& json) {
    // Platforms hand over ids as numbers as often as strings.
    if (json.type != Json::Type::String && !json.isInteger()) {
        throw badRequest(Text::tr("This must be a string."));
    }
    return json.text;
}

qint64 readInteger(const Json& json, qint64 lowest, qint64 highest) {
    bool valid = false;
    const qint64 number = json.text.toLongLong(&valid);
    if (!valid || ((number < lowest || number > highest) && !ReadingReply::isActive())) {
        throw badRequest(Text::tr("This must be a whole number from %1 to %2.").arg(lowest).arg(highest));
    }
    return number;
}

bool readBoolean(const Json& json) {
    if (json.text != u"true" && json.text != u"false") {
        throw badRequest(Text::tr("This must be true or false."));
    }
    return json.text == u"true";
}

void expect(const Json& json, Json::Type type) {
    if (json.type != type) {
        throw badRequest(type == Json::Type::Array ? Text::tr("This must be a JSON array.")
                                                   : Text::tr("This must be a JSON object."));
    }
}

void refuseMissing(const char* name) {
    throw badRequest(Text::tr("“%1” is missing.").arg(name));
}

// A mistyped "retryable" or "request_id" that was passed over would quietly weaken the guard.
void refuseUnknownMembers(const Json& object, const QVarLengthArray<const char*, 32>& known) {
    if (ReadingReply::isActive()) {
        return;
    }
    for (const Json& member : object.children) {
        if (std::ranges::none_of(known, [&](const char* name) { return member.name == QLatin1String(name); })) {
            throw badRequest(Text::tr("“%1” is not a field here. The fields are: %2.")
                                 .arg(shortened(member.name, 60), QStringList(known.begin(), known.end()).join(", ")));
        }
    }
}

} // namespace oncebook::form
