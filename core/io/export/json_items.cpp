#include "core/io/export/json_items.h"

#include "core/io/files/input_file.h"

#include <nlohmann/json.hpp>

namespace scarp {

nlohmann::json parseVisiting(std::string_view text, std::string_view key,
                             const std::function<void(const nlohmann::json&)>& visit) {
    using Event = nlohmann::json::parse_event_t;
    bool inList = false;
    const auto keeps = [&](int depth, Event event, const nlohmann::json& value) {
        if (depth == 1 && event == Event::key) {
            inList = value.get_ref<const std::string&>() == key;
        } else if (depth == 2 && event == Event::object_end && inList) {
            visit(value);
            return false;
        }
        return true;
    };
    try {
        return nlohmann::json::parse(text, keeps, true, true);
    } catch (const nlohmann::json::exception& failure) {
        const std::string_view cause = failure.what(); // It starts with a code in brackets.
        throw Error("it is not valid JSON: " + excerpt(cause.substr(cause.find(']') + 1)));
    }
}

} // namespace scarp
