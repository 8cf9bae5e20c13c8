#include "core/io/files/signal_hold.h"

#include <array>
#include <atomic>
#include <csignal>
#include <mutex>

namespace scarp {
namespace {

#ifdef SIGHUP
constexpr std::array heldSignals{SIGINT, SIGTERM, SIGHUP};
#else
constexpr std::array heldSignals{SIGINT, SIGTERM};
#endif

std::atomic<int> waitingSignal = 0;

std::mutex holdMutex; ///< Guards the two below.
int holds = 0;
std::array<void (*)(int), heldSignals.size()> usualHandlers;

void noteSignal(int number) {
    waitingSignal = number;
}

} // namespace

// A handler and not a mask, as a masked signal would go to another thread.
SignalHold::SignalHold() {
    const std::lock_guard lock(holdMutex);
    if (holds++ == 0) {
        for (std::size_t index = 0; index < heldSignals.size(); ++index) {
            usualHandlers.at(index) = std::signal(heldSignals.at(index), noteSignal);
        }
    }
}

SignalHold::~SignalHold() {
    const std::lock_guard lock(holdMutex);
    if (--holds == 0) {
        for (std::size_t index = 0; index < heldSignals.size(); ++index) {
            std::signal(heldSignals[index], usualHandlers[index]);
        }
        if (const int number = waitingSignal.exchange(0)) {
            std::raise(number);
        }
    }
}

} // namespace scarp
