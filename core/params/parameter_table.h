#pragma once

#include "core/params/parameter.h"

#include <functional>
#include <initializer_list>
#include <type_traits>

namespace scarp {

/// Ties the members of a plain settings struct, which holds the defaults, to their declarations.
template <class Settings>
class ParameterTable {
public:
    struct Entry {
        template <class Member>
        Entry(Member Settings::*member, Parameter declared, bool (*used)(const Settings&) = nullptr)
            : parameter(std::move(declared)), isUsed(used) {
            static const Settings defaults{};
            if constexpr (std::is_enum_v<Member>) {
                parameter.defaultValue = Choice{static_cast<int>(defaults.*member)};
                assign = [member](Settings& settings, const Value& value) {
                    settings.*member = static_cast<Member>(std::get<Choice>(value).index);
                };
            } else {
                parameter.defaultValue = defaults.*member;
                assign = [member](Settings& settings, const Value& value) {
                    settings.*member = std::get<Member>(value);
                };
            }
            if (parameter.slider.low == parameter.slider.high) {
                parameter.slider = parameter.limits;
            }
        }

        Parameter parameter;
        bool (*isUsed)(const Settings&); ///< Null if it always is.
        std::function<void(Settings&, const Value&)> assign;
    };

    ParameterTable(std::initializer_list<Entry> entries) : entries_(entries) {}

    /// The table must outlive them.
    std::vector<Parameter> parameters() const {
        std::vector<Parameter> all;
        all.reserve(entries_.size());
        for (const Entry& entry : entries_) {
            all.push_back(entry.parameter);
            if (entry.isUsed != nullptr) {
                all.back().usedWith = [this, &entry](const Values& values) {
                    return entry.isUsed(read(values));
                };
            }
        }
        return all;
    }

    Settings read(const Values& values) const {
        Settings settings;
        for (std::size_t index = 0; index < entries_.size(); ++index) {
            entries_[index].assign(settings, values.at(index));
        }
        return settings;
    }

private:
    std::vector<Entry> entries_;
};

} // namespace scarp
