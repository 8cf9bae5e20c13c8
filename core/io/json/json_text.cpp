#include "core/io/json/json_text.h"

#include <nlohmann/json.hpp>

namespace scarp::json {
namespace {

std::vector<std::string> keyed(const Members& members) {
    std::vector<std::string> items;
    items.reserve(members.size());
    for (const auto& [key, value] : members) {
        items.push_back(text(key) + ": " + value);
    }
    return items;
}

std::string onLines(char opening, const std::vector<std::string>& items, char closing) {
    constexpr std::string_view newLine = "\n  ";
    std::string all(1, opening);
    for (const std::string& item : items) {
        all += newLine;
        std::size_t start = 0;
        for (std::size_t end = item.find('\n'); end != std::string::npos;
             end = item.find('\n', start)) {
            all.append(item, start, end - start).append(newLine);
            start = end + 1;
        }
        all.append(item, start).push_back(&item == &items.back() ? '\n' : ',');
    }
    all += closing;
    return all;
}

} // namespace

std::string text(std::string_view value) {
    return nlohmann::json(value).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::vector<std::string> texts(const std::vector<std::string>& values) {
    std::vector<std::string> items;
    items.reserve(values.size());
    for (const std::string& value : values) {
        items.push_back(text(value));
    }
    return items;
}

std::string boolean(bool value) {
    return value ? "true" : "false";
}

std::string list(const std::vector<std::string>& items) {
    return '[' + joined(items, ", ") + ']';
}

std::string object(const Members& members) {
    return '{' + joined(keyed(members), ", ") + '}';
}

std::string tallList(const std::vector<std::string>& items) {
    return onLines('[', items, ']');
}

std::string tallObject(const Members& members) {
    return onLines('{', keyed(members), '}');
}

} // namespace scarp::json
