#include "core/json.h"

#include "core/failure.h"
#include "core/limits.h"

#include <QRegularExpression>
#include <QSet>

#include <simdjson.h>
#include <span>

namespace oncebook {

namespace {

namespace ondemand = simdjson::ondemand;

QString fromView(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

bool isJsonNumber(const QString& text) {
    static const QRegularExpression shape(R"(^-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?(?:[eE][+-]?[0-9]{1,9})?\z)");
    return shape.match(text).hasMatch();
}

void refuseRepeatedNames(const Json& object) {
    std::vector<const QString*> sorted;
    sorted.reserve(object.children.size());
    for (const Json& member : object.children) {
        sorted.push_back(&member.name);
    }
    const auto text = [](const QString* name) -> const QString& { return *name; };
    std::ranges::sort(sorted, {}, text);
    if (const auto twice = std::ranges::adjacent_find(sorted, {}, text); twice != sorted.end()) {
        throw badRequest(Text::tr("The JSON member “%1” appears twice in one object.").arg(shortened(**twice, 60)));
    }
}

class TreeBuilder {
public:
    /// `like` is the element before this one in its array.
    Json build(ondemand::value value, int depth, const Json* like = nullptr) {
        if (++m_values > limits::jsonValues && !ReadingReply::isActive()) {
            throw Failure(Problem::TooLarge, Text::tr("The JSON holds more than %1 values.").arg(limits::jsonValues));
        }
        const std::string_view token = value.raw_json_token();
        Json json;
        json.raw = QByteArrayView(token.data(), static_cast<qsizetype>(token.size())).trimmed();
        const ondemand::json_type type = value.type();
        if (type == ondemand::json_type::array || type == ondemand::json_type::object) {
            json.type = type == ondemand::json_type::array ? Json::Type::Array : Json::Type::Object;
            buildChildren(json, value, depth + 1, like);
        } else if (type == ondemand::json_type::string) {
            json.type = Json::Type::String;
            json.text = fromView(value.get_string());
        } else {
            readLiteral(json);
        }
        return json;
    }

private:
    // The rows of a list mostly have the same names, which they then share.
    void buildMembers(Json& json, ondemand::object object, int depth, std::span<const Json> expected) {
        json.children.reserve(expected.size());
        bool isAsExpected = true;
        for (auto field : object) {
            const std::string_view key = field.unescaped_key();
            const size_t place = json.children.size();
            isAsExpected = isAsExpected && place < expected.size()
                           && QAnyStringView(expected[place].name) == QAnyStringView(QUtf8StringView(key));
            QString name = isAsExpected ? expected[place].name : fromView(key);
            json.children.push_back(build(field.value(), depth));
            json.children.back().name = std::move(name);
        }
        if (!isAsExpected) {
            refuseRepeatedNames(json);
        }
    }

    void buildChildren(Json& json, ondemand::value value, int depth, const Json* like) {
        if (depth > limits::jsonDepth && (!ReadingReply::isActive() || depth > 2 * limits::jsonDepth)) {
            throw badRequest(Text::tr("The JSON is nested more than %1 levels deep.").arg(limits::jsonDepth));
        }
        if (json.type == Json::Type::Array) {
            for (auto element : value.get_array()) {
                json.children.push_back(
                    build(element.value(), depth, json.children.empty() ? nullptr : &json.children.back()));
            }
        } else {
            const bool followsObject = like != nullptr && like->type == Json::Type::Object;
            buildMembers(json, value.get_object(), depth,
                         followsObject ? std::span(like->children) : std::span<const Json>());
        }
        // Only white space lies between the last child and the closing bracket.
        const char* end = json.children.empty() ? json.raw.end() : json.children.back().raw.end();
        end += std::strcspn(end, "]}") + 1;
        json.raw = QByteArrayView(json.raw.begin(), end);
    }

    // simdjson checks a number only by converting it, which would refuse the long ones.
    static void readLiteral(Json& json) {
        json.text = QString::fromUtf8(json.raw);
        if (json.text == u"true" || json.text == u"false") {
            json.type = Json::Type::Boolean;
        } else if (isJsonNumber(json.text)) {
            json.type = Json::Type::Number;
        } else if (json.text != u"null") {
            throw badRequest(Text::tr("This is not valid JSON: “%1” is not a value.").arg(shortened(json.text, 40)));
        }
    }

    qsizetype m_values = 0;
};

void appendPretty(QByteArray& out, const Json& json, qsizetype indent) {
    if (json.type == Json::Type::String) {
        appendJsonString(out, json.text);
        return;
    }
    if (json.children.empty()) {
        out += json.raw;
        return;
    }
    out += json.raw.front();
    for (const Json& child : json.children) {
        out += &child == &json.children.front() ? "\n" : ",\n";
        out.append(indent + 2, ' ');
        if (json.type == Json::Type::Object) {
            appendJsonString(out, child.name);
            out += ": ";
        }
        appendPretty(out, child, indent + 2);
    }
    out.append('\n').append(indent, ' ').append(json.raw.back());
}

} // namespace

bool& ReadingReply::isActive() {
    static thread_local bool active = false;
    return active;
}

bool Json::isInteger() const {
    return type == Type::Number && std::ranges::all_of(text, [](QChar c) { return c.isDigit() || c == u'-'; });
}

const Json* Json::member(QAnyStringView memberName) const {
    if (type != Type::Object) {
        return nullptr;
    }
    // Comparing lengths first spares most calls into Qt, which a long list of items makes by the million.
    const qsizetype length = memberName.visit([]<class View>(View wanted) {
        return std::is_same_v<View, QUtf8StringView> ? wanted.toString().size() : wanted.size();
    });
    const auto found = std::ranges::find_if(children, [&](const Json& child) {
        return child.name.size() == length && memberName == QAnyStringView(child.name);
    });
    return found == children.end() ? nullptr : &*found;
}

JsonDocument::JsonDocument(QByteArrayView bytes) {
    if (bytes.startsWith("\xEF\xBB\xBF")) {
        bytes = bytes.sliced(3);
    }
    // Inside brackets, a lone string or number is read like any other value.
    const qsizetype length = bytes.size() + 2;
    m_bytes.reserve(length + qsizetype{simdjson::SIMDJSON_PADDING});
    m_bytes.append('[').append(bytes).append(']').append(simdjson::SIMDJSON_PADDING, '\0');

    static thread_local ondemand::parser parser;
    try {
        ondemand::document document =
            parser.iterate(m_bytes.constData(), static_cast<size_t>(length), static_cast<size_t>(m_bytes.size()));
        Json wrapper = TreeBuilder().build(document.get_value(), -1);
        if (wrapper.children.size() != 1 || wrapper.raw.size() != length) {
            throw badRequest(Text::tr("This is not valid JSON: it must be exactly one value."));
        }
        m_root = std::move(wrapper.children.front());
    } catch (const simdjson::simdjson_error& error) {
        throw badRequest(Text::tr("This is not valid JSON: %1").arg(error.what()));
    }
}

JsonText JsonText::of(const Json& value) {
    if (value.raw.size() > limits::payloadBytes) {
        throw Failure(Problem::TooLarge, Text::tr("This JSON is %1 bytes long, and the limit is %2.")
                                             .arg(value.raw.size())
                                             .arg(limits::payloadBytes));
    }
    return value.type == Json::Type::Null ? JsonText() : trusted(value.raw.toByteArray());
}

JsonText JsonText::trusted(QByteArray bytes) {
    JsonText text;
    text.m_bytes = std::move(bytes);
    return text;
}

void appendJsonString(QByteArray& out, QStringView text) {
    const QByteArray utf8 = text.toUtf8();
    const auto needsEscape = [](char c) { return c == '"' || c == '\\' || static_cast<unsigned char>(c) < ' '; };
    out += '"';
    for (const char* from = utf8.begin(); from != utf8.end();) {
        const char* special = std::find_if(from, utf8.end(), needsEscape);
        out += QByteArrayView(from, special);
        if (special == utf8.end()) {
            break;
        }
        if (*special == '\n') {
            out += "\\n";
        } else if (*special < ' ') {
            out += "\\u00" + QByteArray(1, *special).toHex();
        } else {
            out.append('\\').append(*special);
        }
        from = special + 1;
    }
    out += '"';
}

QString prettyJson(const JsonText& text) {
    QByteArray out;
    if (!text.isEmpty()) {
        appendPretty(out, JsonDocument(text.bytes()).root(), 0);
    }
    return QString::fromUtf8(out);
}

} // namespace oncebook
