#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

// Results go to standard output, and everything meant for people to standard error.
namespace scarp::cli {

/// Throws an Error if standard output does not take it.
void printResult(std::string_view text);

/// One line. Control characters, which file names can hold, are not passed on to the terminal.
void printMessage(std::string_view text);

void printWarnings(const std::vector<std::string>& warnings);

/// Draws only on a terminal, and wipes itself when it ends.
class ProgressBar {
public:
    ProgressBar();
    ~ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;

    void show(std::size_t done, std::size_t total, std::string_view doing);

private:
    bool onTerminal_;
    std::size_t width_ = 0;
};

} // namespace scarp::cli
