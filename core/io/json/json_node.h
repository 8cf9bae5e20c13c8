#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace scarp {

constexpr std::size_t maxJsonMegabytes = 32;
constexpr std::size_t maxJsonDepth = 32;

/// A value in a JSON file that people may have edited. Its Errors say where in the file it is.
class JsonNode {
public:
    /// From UTF-8, UTF-16 or UTF-32, with or without a byte order mark. Comments are allowed.
    static JsonNode parse(std::string_view bytes);

    const std::string& key() const { return key_; }
    bool isNull() const { return kind_ == Kind::Null; }
    bool isList() const { return kind_ == Kind::List; }
    bool isObject() const { return kind_ == Kind::Object; }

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
    enum class Kind { Null, Scalar, List, Object };

    Kind kind_ = Kind::Null;
    std::string key_;
    std::string place_; ///< Such as stages[2].id.
    std::string text_;
    std::vector<JsonNode> children_;
};

} // namespace scarp
