#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace scarp {

struct JsonLimits {
    std::size_t values; ///< Held at one time.
    std::size_t depth;
    /// Refuses a key that is given twice or is very long, and text with a NUL: right for our own
    /// formats, but other programs write such things.
    bool isStrict = false;
};

/// A value in a JSON file that people may have edited. Its Errors say where in the file it is.
class JsonNode {
public:
    /// A list in the root that may be too long to hold: each item goes to `visit`, and is dropped.
    struct StreamedList {
        std::string_view key;
        std::function<void(const JsonNode&)> visit;
    };

    /// From UTF-8, UTF-16 or UTF-32, with or without a byte order mark. Comments are allowed.
    static JsonNode parse(std::string_view bytes, const JsonLimits& limits,
                          const StreamedList& streamed = {});

    JsonNode() = default;
    JsonNode(JsonNode&& other) noexcept;

    const std::string& key() const { return key_; }
    bool isNull() const { return kind_ == Kind::Null; }
    bool isList() const { return kind_ == Kind::List; }
    bool isObject() const { return kind_ == Kind::Object; }

    // These four take a value of any kind, for files in which most things are optional.

    /// A null node for a member that is missing, and for a value that is no object.
    const JsonNode& operator[](std::string_view key) const;

    /// None unless it is a number, without quotes.
    std::optional<double> number() const;

    /// Empty unless it is text, in quotes.
    std::string_view string() const { return kind_ == Kind::String ? text_ : std::string_view(); }

    /// None unless it is a list.
    std::span<const JsonNode> itemsIfAny() const {
        return isList() ? children_ : std::span<const JsonNode>();
    }

    // Each of the rest throws for a value of another kind.

    /// Text, or a number or boolean as it would be typed.
    const std::string& text() const;

    /// As text(), or else the items of a list with `separator` between them.
    std::string textOrItems(std::string_view separator) const;

    const std::vector<JsonNode>& items() const;
    const std::vector<JsonNode>& members() const;

    /// Null for a member that is missing or null.
    const JsonNode* find(std::string_view key) const;
    const JsonNode& require(std::string_view key) const;

    /// Throws an Error that names the nearest of `keys`, for a member with any other.
    void allowOnly(const std::vector<std::string>& keys) const;

    [[noreturn]] void refuse(const std::string& cause) const;

private:
    class Builder;
    enum class Kind { Null, Boolean, Number, String, List, Object };

    /// Such as stages[2].id.
    std::string place() const;

    Kind kind_ = Kind::Null;
    const JsonNode* parent_ = nullptr;
    std::string key_;
    std::string text_;
    std::vector<JsonNode> children_;
};

} // namespace scarp
