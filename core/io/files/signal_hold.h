#pragma once

namespace scarp {

/// While any of these lives, Ctrl-C and requests to end the program wait until the last has gone.
class SignalHold {
public:
    SignalHold();
    ~SignalHold();
    SignalHold(const SignalHold&) = delete;
    SignalHold& operator=(const SignalHold&) = delete;
};

} // namespace scarp
