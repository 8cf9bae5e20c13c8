#include "core/io/json/stored_format.h"

#include "core/base/message.h"
#include "core/io/json/stored_limits.h"
#include "core/io/json/typed_values.h"

#include <limits>

namespace scarp {

std::string StoredFormat::encode(json::Members members) const {
    members.insert(members.begin(),
                   {{"format", json::text(name)}, {"version", std::to_string(version)}});
    return json::tallObject(members) + '\n';
}

JsonNode StoredFormat::decode(std::string_view bytes, std::vector<std::string> keys,
                              const JsonNode::StreamedList& streamed) const {
    JsonNode root = JsonNode::parse(bytes, storedJsonLimits, streamed);
    const JsonNode* format = root.isObject() ? root.find("format") : nullptr;
    if (format == nullptr || format->text() != name) {
        throw Error(format == nullptr
                        ? Message::tr("its \"format\" must be %1, but is missing", {inQuotes(name)})
                        : Message::tr("its \"format\" must be %1, but is %2",
                                      {inQuotes(name), inQuotes(format->text())}));
    }
    const int found = versionOf(root);
    if (found > version) {
        throw Error(Message::tr("it was saved by a newer version of Scarp (file version %1; this "
                                "one reads up to %2). Update Scarp to open it",
                                {std::to_string(found), std::to_string(version)}));
    }
    keys.insert(keys.end(), {"format", "version"});
    root.allowOnly(keys);
    return root;
}

int StoredFormat::versionOf(const JsonNode& root) {
    return parseNode(root.require("version"), [](std::string_view text) {
        return wholeNumberWithin(text, {1, std::numeric_limits<int>::max()});
    });
}

std::string checkedForSaving(const Path& file, const std::function<std::string()>& encode,
                             const std::function<void(std::string_view)>& decode) {
    try {
        std::string bytes = encode();
        if (bytes.size() > maxStoredMegabytes << 20U) {
            throw Error(
                Message::tr("it would be larger than %1 MB", {std::to_string(maxStoredMegabytes)}));
        }
        decode(bytes);
        return bytes;
    } catch (const Error& error) {
        throw Error(Message::tr("%1: cannot be written, as it would not open again: %2",
                                {pathText(file), error.what()}));
    }
}

std::string readJsonFile(const Path& file) {
    return InputFile(file).readAll(maxStoredMegabytes);
}

} // namespace scarp
