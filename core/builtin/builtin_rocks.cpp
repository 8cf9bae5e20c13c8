#include "core/base/parallel.h"
#include "core/builtin/builtin.h"
#include "core/builtin/fractured_rock.h"

namespace scarp {
namespace {

struct NamedForm {
    std::string name;
    RockForm form;
};

Library makeBuiltinRocks() {
    const std::vector<NamedForm> forms{
        {"block", {{8, 7, 5.5F}, 0.5F, 0.4F, 0.6F}},
        {"boulder", {{5, 4, 3.6F}, 0.7F, 0.55F, 1}},
        {"buttress", {{12, 13, 7.5F}, 0.45F, 0.22F, 0.6F}},
        {"columns", {{12, 8, 5.5F}, 0.7F, 0.19F, 0.5F}},
        {"crag", {{11, 7.5F, 6}, 0.36F, 0.33F, 0.8F}},
        {"layered_mass", {{20, 13, 9}, 0.24F, 0.42F, 0.6F}},
        {"long_ledge", {{14, 5, 4.5F}, 0.5F, 0.28F, 0.6F}},
        {"pillar", {{5.5F, 10, 4.5F}, 0.34F, 0.42F, 0.6F}},
        {"shelf", {{10, 5, 4.5F}, 0.28F, 0.45F, 0.7F}},
        {"slab", {{10, 8, 4}, 0.5F, 0.33F, 0.7F}},
        {"wedge", {{10, 5.5F, 4.5F}, 0.36F, 0.3F, 0.6F, 0.45F}},
    };
    return parallelMap(forms.size(), CancelFlag::never(), [&](std::size_t index) {
        const auto& [name, form] = forms[index];
        return std::make_shared<const Prefab>(name, "builtin:" + name,
                                              fracturedRock(form, hashText(name)));
    });
}

} // namespace

std::shared_ptr<const Library> builtinRocks() {
    static const auto library = std::make_shared<const Library>(makeBuiltinRocks());
    return library;
}

} // namespace scarp
