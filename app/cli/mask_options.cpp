#include "app/cli/mask_options.h"

#include "app/cli/input_options.h"
#include "core/io/json/typed_values.h"
#include "core/io/project/markup_json.h"

namespace scarp::cli {

std::vector<Option> MaskOptions::options() {
    return {{name_ + "-channel", "NAME", "Of that mask: R, G, B, A, grey or auto. Default: auto",
             &channels_},
            {name_ + "-threshold", "PERCENT", "Values above this mark the ground. Default: 50",
             &thresholds_},
            {name_ + "-invert", "", "The other values mark it instead", &inverts_}};
}

void MaskOptions::applyTo(const std::vector<MaskReading*>& readings) const {
    const auto apply = [&](const std::string& option, const Texts& given, auto member,
                           const auto& parse) {
        if (given.empty()) {
            return;
        }
        if (readings.empty()) {
            throw UsageError(option + " needs a mask: " + name_ + " MASK.png");
        }
        if (given.size() != 1 && given.size() != readings.size()) {
            throw UsageError(option + " must be given once, or once for each " + name_);
        }
        for (std::size_t mask = 0; mask < readings.size(); ++mask) {
            readings[mask]->*member = parseOption(option, given[mask % given.size()], parse);
        }
    };
    apply(name_ + "-channel", channels_, &MaskReading::channel, std::identity());
    apply(name_ + "-threshold", thresholds_, &MaskReading::threshold, parseMaskThreshold);
    apply(name_ + "-invert", inverts_, &MaskReading::invert, parseSwitch);
}

} // namespace scarp::cli
