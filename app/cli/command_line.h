#pragma once

#include "app/cli/command.h"

#include <memory>

namespace scarp::cli {

using Commands = std::vector<std::unique_ptr<Command>>;

/// Fills in the options of the command that `arguments` name, and returns it. Null once it has
/// answered --help or --version. Throws UsageError.
Command* parseCommandLine(const Commands& commands, const Texts& arguments);

} // namespace scarp::cli
