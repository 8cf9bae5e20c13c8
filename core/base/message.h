#pragma once

#include <QtGlobal> // QT_TRANSLATE_NOOP

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace scarp {

/// Errors, warnings and guesses, in the language that is installed when they are made: English,
/// unless the window has installed another. For people only; never hash, export or search one.
class Message {
public:
    using Arguments = std::initializer_list<std::string_view>;

    /// `pattern` is a literal. %1 to %9 take the arguments, whose own text is left as it is.
    static std::string tr(const char* pattern, Arguments arguments = {});

    /// As tr(), for a pattern that is marked elsewhere with QT_TRANSLATE_NOOP in the context
    /// "Message".
    static std::string marked(const char* pattern, Arguments arguments = {});

    /// Messages in a row. `pair` is marked, and joins two, as "%1; %2" does.
    static std::string joined(const std::vector<std::string>& messages, const char* pair);

    /// A marked name, to be an argument. englishOf() leaves it translated, since a user's folder
    /// could have the same name.
    static std::string word(const char* context, const char* name);

    /// What a message would have been in English, which is how projects store it. Messages among
    /// its arguments are in English too. Any other text is returned as it is.
    static std::string englishOf(std::string_view message);
};

} // namespace scarp
