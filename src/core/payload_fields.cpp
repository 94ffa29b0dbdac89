#include "core/payload_fields.h"

namespace oncebook {

namespace {

constexpr qsizetype mostPaths = 200;

void collectValues(const Json& json, QStringView path, std::vector<const Json*>& values) {
    if (path.startsWith(u'.')) {
        path = path.sliced(1);
    }
    if (json.type == Json::Type::Array && path.startsWith(u'[')) {
        const qsizetype close = path.indexOf(u']');
        bool valid = false;
        const size_t index = path.mid(1, close - 1).toUInt(&valid);
        if (valid && close > 0 && index < json.children.size()) {
            collectValues(json.children[index], path.sliced(close + 1), values);
        }
    } else if (path.isEmpty()) {
        values.push_back(&json);
    } else if (json.type == Json::Type::Array) {
        for (const Json& element : json.children) {
            collectValues(element, path, values);
        }
    } else {
        // A member's own name may hold a dot, so names are tried against the path rather than cut from it.
        for (const Json& member : json.children) {
            if (!path.startsWith(member.name)) {
                continue;
            }
            const QStringView rest = path.sliced(member.name.size());
            if (rest.isEmpty() || rest.front() == u'.' || rest.front() == u'[') {
                collectValues(member, rest, values);
            }
        }
    }
}

void collectTexts(const Json& json, QStringList& texts) {
    if (json.type == Json::Type::Array) {
        for (const Json& element : json.children) {
            collectTexts(element, texts);
        }
    } else if (json.type != Json::Type::Null) {
        texts << json.display();
    }
}

void collectPaths(const Json& json, const QString& path, QStringList& paths) {
    if (!json.isContainer() && !path.isEmpty() && !paths.contains(path)) {
        paths << path;
    }
    for (const Json& child : json.children) {
        if (paths.size() >= mostPaths) {
            return;
        }
        const bool joined = json.type == Json::Type::Object && !path.isEmpty();
        collectPaths(child, joined ? path + u'.' + child.name : path + child.name, paths);
    }
}

void collectWords(const Json& json, QString& words) {
    if (json.type == Json::Type::String || json.type == Json::Type::Number) {
        words.append(json.text).append(u'\n');
    }
    for (const Json& child : json.children) {
        collectWords(child, words);
    }
}

} // namespace

std::vector<const Json*> fieldNodes(const Json& payload, QStringView path) {
    std::vector<const Json*> nodes;
    collectValues(payload, path, nodes);
    return nodes;
}

QStringList fieldValues(const Json& payload, QStringView path) {
    QStringList values;
    for (const Json* node : fieldNodes(payload, path)) {
        collectTexts(*node, values);
    }
    return values;
}

QStringList fieldPaths(const Json& payload) {
    QStringList paths;
    collectPaths(payload, {}, paths);
    return paths;
}

QString payloadWords(const Json& payload) {
    QString words;
    collectWords(payload, words);
    return words;
}

} // namespace oncebook
