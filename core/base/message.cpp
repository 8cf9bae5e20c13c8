#include "core/base/message.h"

#include "core/base/phrase.h"

#include <QCoreApplication>

#include <map>
#include <mutex>

namespace scarp {
namespace {

/// The English of each translated message. None is dropped, as caches keep messages for long.
struct MessageOriginals {
    std::mutex mutex;
    std::map<std::string, std::string, std::less<>> byTranslation;
};

MessageOriginals& messageOriginals() {
    // Never destroyed, since a job may still be running when the program ends.
    static auto* const originals = new MessageOriginals;
    return *originals;
}

} // namespace

std::string Message::tr(const char* pattern, Arguments arguments) {
    return marked(pattern, arguments);
}

std::string Message::marked(const char* pattern, Arguments arguments) {
    Phrase shown{word("Message", pattern)};
    Phrase original{pattern};
    for (const std::string_view argument : arguments) {
        shown.arguments.emplace_back(std::string(argument));
        original.arguments.emplace_back(englishOf(argument));
    }
    std::string message = shown.filledInto(shown.pattern, '.');
    if (std::string english = original.english(); english != message) {
        MessageOriginals& originals = messageOriginals();
        const std::lock_guard lock(originals.mutex);
        originals.byTranslation.insert_or_assign(message, std::move(english));
    }
    return message;
}

std::string Message::joined(const std::vector<std::string>& messages, const char* pair) {
    std::string all;
    for (const std::string& message : messages) {
        all = all.empty() ? message : marked(pair, {all, message});
    }
    return all;
}

std::string Message::word(const char* context, const char* name) {
    return QCoreApplication::translate(context, name).toStdString();
}

std::string Message::englishOf(std::string_view message) {
    MessageOriginals& originals = messageOriginals();
    const std::lock_guard lock(originals.mutex);
    const auto found = originals.byTranslation.find(message);
    return found == originals.byTranslation.end() ? std::string(message) : found->second;
}

} // namespace scarp
