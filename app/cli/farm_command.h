#pragma once

#include "app/cli/command.h"

#include <memory>

namespace scarp::cli {

std::unique_ptr<Command> makeFarmCommand();

} // namespace scarp::cli
