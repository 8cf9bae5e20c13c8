#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

namespace scarp::cli {

/// A command line of the wrong shape: exit status 2. A wrong value is an Error: exit status 1.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

using Text = std::optional<std::string>;
using Texts = std::vector<std::string>;

/// Values arrive as text, so that they are read by the same rules as in files, in any locale.
struct Option {
    std::string names; ///< Such as "-o,--output"; without a hyphen, a positional argument.
    std::string form;  ///< Such as FILE. Empty for a switch, whose text is "true" or "false".
    std::string help;
    std::variant<Text*, Texts*> target; ///< Texts makes it repeatable.
    bool required = false;
    std::string group = "Options";
};

class Command {
public:
    Command() = default;
    Command(const Command&) = delete;
    Command& operator=(const Command&) = delete;
    virtual ~Command() = default;

    virtual std::string name() const = 0;
    virtual std::string help() const = 0;

    /// Their targets are members, filled before run().
    virtual std::vector<Option> options() = 0;

    virtual void run() = 0;
};

} // namespace scarp::cli
