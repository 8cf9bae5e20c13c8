#pragma once

#include "app/cli/command.h"

#include <memory>

namespace scarp::cli {

std::unique_ptr<Command> makeScriptsCommand();
std::unique_ptr<Command> makeCalibrateCommand();

} // namespace scarp::cli
