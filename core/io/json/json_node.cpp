#include "core/io/json/json_node.h"

#include "core/base/error.h"
#include "core/base/message.h"
#include "core/base/text.h"
#include "core/io/files/text_decoding.h"

#include <nlohmann/json.hpp>

#include <set>

namespace scarp {
namespace {

constexpr std::size_t maxKeyLength = 100;

std::string asUtf8(std::string_view bytes) {
    QStringDecoder decoder = decoderFor(bytes, u'{');
    const QString text = decoder.decode({bytes.data(), std::ssize(bytes)});
    if (decoder.hasError() || text.contains(QChar::Null)) {
        throw Error(
            Message::tr("it is not Unicode text; if it was edited by hand, save it as UTF-8"));
    }
    return text.toStdString();
}

/// The library's message without its error code and its echo of the input.
std::string syntaxProblem(std::string_view message) {
    message.remove_prefix(message.find("] ") + 2);
    constexpr std::size_t longest = 200;
    return std::string(message.substr(0, std::min(message.find("; last read"), longest)));
}

} // namespace

/// Listens to the parser, so that a limit stops it before the rest of the file takes any memory.
class JsonNode::Builder : public nlohmann::json::json_sax_t {
public:
    Builder(const JsonLimits& limits, const StreamedList& streamed)
        : limits_(limits), streamed_(streamed) {}

    JsonNode root;

    bool null() override { return add(Kind::Null); }
    bool boolean(bool value) override { return add(Kind::Boolean, value ? "true" : "false"); }
    bool string(string_t& value) override { return add(Kind::String, value); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return add(Kind::Object); }
    bool start_array(std::size_t /*size*/) override { return add(Kind::List); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool number_integer(number_integer_t value) override {
        return add(Kind::Number, std::to_string(value));
    }

    bool number_unsigned(number_unsigned_t value) override {
        return add(Kind::Number, std::to_string(value));
    }

    bool number_float(number_float_t value, const string_t& /*localised*/) override {
        return add(Kind::Number, formatNumber(value));
    }

    bool key(string_t& name) override {
        Level& level = open_.back();
        if (limits_.isStrict && name.size() > maxKeyLength) {
            level.node->refuse(
                Message::tr("a key is longer than %1 bytes", {std::to_string(maxKeyLength)}));
        }
        if (limits_.isStrict && !level.keys.insert(name).second) {
            level.node->refuse(Message::tr("%1 is given twice", {inQuotes(name)}));
        }
        nextKey_ = name;
        return true;
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        throw Error(Message::tr("it is not valid JSON: %1", {syntaxProblem(error.what())}));
    }

private:
    struct Level {
        JsonNode* node;
        std::size_t valuesBefore;
        std::set<std::string> keys = {};
    };

    JsonNode& newChild(JsonNode& parent) const {
        JsonNode& child = parent.children_.emplace_back();
        child.parent_ = &parent;
        child.key_ = parent.isList() ? std::string() : nextKey_;
        return child;
    }

    bool add(Kind kind, std::string text = {}) {
        if (++values_ > limits_.values) {
            throw Error(Message::tr("it has more than the %1 values allowed",
                                    {std::to_string(limits_.values)}));
        }
        JsonNode& node = open_.empty() ? root : newChild(*open_.back().node);
        node.kind_ = kind;
        node.text_ = std::move(text);
        if (limits_.isStrict && node.text_.find('\0') != std::string::npos) {
            node.refuse(Message::tr("the text has a NUL character"));
        }
        if (!node.isList() && !node.isObject()) {
            return passOnIfStreamed(values_ - 1);
        }
        open_.push_back({&node, values_ - 1});
        if (open_.size() > limits_.depth) {
            throw Error(Message::tr("it is nested deeper than the %1 levels allowed",
                                    {std::to_string(limits_.depth)}));
        }
        return true;
    }

    bool close() {
        const std::size_t valuesBefore = open_.back().valuesBefore;
        open_.pop_back();
        return passOnIfStreamed(valuesBefore);
    }

    /// For the value that has just ended.
    bool passOnIfStreamed(std::size_t valuesBefore) {
        JsonNode* list = open_.size() == 2 ? open_.back().node : nullptr;
        if (streamed_.visit && list != nullptr && list->isList() && list->key_ == streamed_.key) {
            streamed_.visit(list->children_.back());
            list->children_.pop_back();
            values_ = valuesBefore;
        }
        return true;
    }

    const JsonLimits& limits_;
    const StreamedList& streamed_;
    std::vector<Level> open_;
    std::string nextKey_;
    std::size_t values_ = 0;
};

JsonNode JsonNode::parse(std::string_view bytes, const JsonLimits& limits,
                         const StreamedList& streamed) {
    const std::string text = asUtf8(bytes);
    if (trimmed(text).empty()) {
        throw Error(Message::tr("it is empty"));
    }
    Builder builder(limits, streamed);
    constexpr bool toTheEnd = true;
    constexpr bool ignoreComments = true;
    nlohmann::json::sax_parse(text, &builder, nlohmann::json::input_format_t::json, toTheEnd,
                              ignoreComments);
    return std::move(builder.root);
}

JsonNode::JsonNode(JsonNode&& other) noexcept
    : kind_(other.kind_), parent_(other.parent_), key_(std::move(other.key_)),
      text_(std::move(other.text_)), children_(std::move(other.children_)) {
    for (JsonNode& child : children_) {
        child.parent_ = this;
    }
}

const JsonNode& JsonNode::operator[](std::string_view key) const {
    static const JsonNode none;
    const JsonNode* member = isObject() ? find(key) : nullptr;
    return member != nullptr ? *member : none;
}

std::optional<double> JsonNode::number() const {
    return kind_ == Kind::Number ? parseNumber(text_) : std::nullopt;
}

const std::string& JsonNode::text() const {
    if (isNull() || isList() || isObject()) {
        refuse(Message::tr("a single value is expected here"));
    }
    return text_;
}

std::string JsonNode::textOrItems(std::string_view separator) const {
    if (!isList()) {
        return text();
    }
    std::vector<std::string> parts;
    parts.reserve(children_.size());
    for (const JsonNode& item : children_) {
        if (item.text().find(trimmed(separator)) != std::string::npos) {
            item.refuse(Message::tr("%1 is not one number; decimals take a point",
                                    {inQuotes(item.text())}));
        }
        parts.push_back(item.text());
    }
    return joined(parts, separator);
}

const std::vector<JsonNode>& JsonNode::items() const {
    if (!isList()) {
        refuse(Message::tr("a list in [ ] is expected here"));
    }
    return children_;
}

const std::vector<JsonNode>& JsonNode::members() const {
    if (!isObject()) {
        refuse(Message::tr("an object in { } is expected here"));
    }
    return children_;
}

const JsonNode* JsonNode::find(std::string_view key) const {
    for (const JsonNode& member : members()) {
        if (member.key_ == key && !member.isNull()) {
            return &member;
        }
    }
    return nullptr;
}

const JsonNode& JsonNode::require(std::string_view key) const {
    const JsonNode* member = find(key);
    if (member == nullptr) {
        refuse(Message::tr("%1 is missing", {inQuotes(key)}));
    }
    return *member;
}

void JsonNode::allowOnly(const std::vector<std::string>& keys) const {
    for (const JsonNode& member : members()) {
        if (std::find(keys.begin(), keys.end(), member.key_) == keys.end()) {
            refuse(Message::tr("the key %1 is unknown; the nearest is %2",
                               {inQuotes(member.key_), inQuotes(nearestWord(member.key_, keys))}));
        }
    }
}

std::string JsonNode::place() const {
    if (parent_ == nullptr) {
        return {};
    }
    const std::string outer = parent_->place();
    if (parent_->isList()) {
        return outer + '[' + std::to_string(this - parent_->children_.data()) + ']';
    }
    return outer.empty() ? key_ : outer + '.' + key_;
}

void JsonNode::refuse(const std::string& cause) const {
    throw Error(parent_ == nullptr ? cause : place() + ": " + cause);
}

} // namespace scarp
