#include "core/io/files/word_reader.h"

#include "core/base/cancel.h"
#include "core/base/message.h"
#include "core/base/text.h"
#include "core/io/files/text_decoding.h"

#include <algorithm>
#include <array>
#include <limits>

namespace scarp {

WordReader::WordReader(InputFile& file, std::string_view separators)
    : file_(file), separators_(separators), decoder_(decoderFor(file.head(4), u'n')) {
    advance();
}

void WordReader::advance() {
    constexpr std::size_t longestWord = 400;
    word_.clear();
    for (; at_ < block_.size() || refill(); ++at_) {
        const char letter = block_[at_];
        // Old DOS programs end a file with Ctrl-Z.
        const bool gap = letter == ' ' || (letter >= '\t' && letter <= '\r') ||
                         separators_.find(letter) != std::string_view::npos || letter == '\x1a';
        if (gap && !word_.empty()) {
            return;
        }
        if (gap) {
            line_ += letter == '\r' || (letter == '\n' && last_ != '\r') ? 1 : 0;
        } else if (word_.size() == longestWord) {
            refuse(Message::tr("%1 is not a number", {quotedWord()}));
        } else {
            word_ += letter;
        }
        last_ = letter;
    }
}

void WordReader::skipLine() {
    for (const std::int64_t first = line_; line_ == first && !word_.empty();) {
        advance();
    }
}

double WordReader::takeNumber() {
    std::string text = word_;
    std::replace(text.begin(), text.end(), ',', '.');
    const std::optional<double> number = parseNumber(text);
    if (!number) {
        constexpr std::array blanks{"nan", "-nan", "null", "*", "1.#qnan", "-1.#ind"};
        if (std::find(blanks.begin(), blanks.end(), lowerCase(text)) == blanks.end()) {
            refuse(word_.find(',') == std::string::npos
                       ? Message::tr("%1 is not a number", {quotedWord()})
                       : Message::tr("%1 is not a number; values must be separated by spaces",
                                     {quotedWord()}));
        }
    }
    advance();
    return number.value_or(std::numeric_limits<double>::quiet_NaN());
}

std::string WordReader::quotedWord() const {
    return inQuotes(excerpt(word_.substr(0, 40)));
}

void WordReader::refuse(const std::string& fault) const {
    if (word_.empty()) {
        throw Error(Message::tr("the file is cut short at line %1", {std::to_string(line_)}));
    }
    throw Error(Message::tr("line %1: %2", {std::to_string(line_), fault}));
}

bool WordReader::refill() {
    CancelFlag::current().throwIfCancelled();
    std::array<char, 1U << 16U> bytes; // NOLINT(*-member-init)
    const std::size_t count = file_.readSome(offset_, bytes);
    offset_ += count;
    block_ = QString(decoder_.decode({bytes.data(), static_cast<qsizetype>(count)})).toStdString();
    at_ = 0;
    return !block_.empty();
}

} // namespace scarp
