#include "app/cli/console.h"

#include "core/base/error.h"

#include <algorithm>
#include <cstdio>
#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace scarp::cli {
namespace {

bool messagesGoToTerminal() {
#ifdef _WIN32
    return _isatty(_fileno(stderr)) != 0;
#else
    return isatty(STDERR_FILENO) != 0;
#endif
}

} // namespace

void printResult(std::string_view text) {
    if (!(std::cout << text << std::flush)) {
        throw Error("standard output cannot be written");
    }
}

void printMessage(std::string_view text) {
    std::string line(text);
    std::replace_if(
        line.begin(), line.end(), [](unsigned char byte) { return byte < ' '; }, ' ');
    std::cerr << line + '\n';
}

void printWarnings(const std::vector<std::string>& warnings) {
    for (const std::string& warning : warnings) {
        printMessage("warning: " + warning);
    }
}

ProgressBar::ProgressBar() : onTerminal_(messagesGoToTerminal()) {}

ProgressBar::~ProgressBar() {
    if (width_ > 0) {
        std::cerr << '\r' << std::string(width_, ' ') << '\r';
    }
}

void ProgressBar::show(std::size_t done, std::size_t total, std::string_view doing) {
    if (!onTerminal_) {
        return;
    }
    constexpr std::size_t length = 30;
    const std::size_t filled = std::min(length, length * done / std::max<std::size_t>(total, 1));
    std::string line = '[' + std::string(filled, '#') + std::string(length - filled, '-') + "] ";
    line += doing;
    width_ = std::max(width_, line.size());
    line.resize(width_, ' ');
    std::cerr << '\r' + line;
}

} // namespace scarp::cli
