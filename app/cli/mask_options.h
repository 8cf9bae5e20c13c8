#pragma once

#include "app/cli/command.h"
#include "core/model/markup/mask_reading.h"

namespace scarp::cli {

/// The options that say how the masks of one option are read, such as --exclude-channel.
class MaskOptions {
public:
    explicit MaskOptions(std::string maskOption) : name_(std::move(maskOption)) {}

    std::vector<Option> options();

    /// An option that is given once is for all of `readings`; else it must be given once for each.
    void applyTo(const std::vector<MaskReading*>& readings) const;

private:
    std::string name_;
    Texts channels_;
    Texts thresholds_;
    Texts inverts_;
};

} // namespace scarp::cli
