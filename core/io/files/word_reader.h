#pragma once

#include "core/io/files/input_file.h"

#include <QStringDecoder>

namespace scarp {

/// The words of a text file of numbers, read a block at a time.
class WordReader {
public:
    /// `separators` part words as white space does. Any other comma is a decimal point.
    WordReader(InputFile& file, std::string_view separators);

    /// Empty at the end of the file.
    const std::string& word() const { return word_; }
    std::string quotedWord() const; ///< Fit for a message.
    std::int64_t line() const { return line_; }

    void advance();
    void skipLine();

    /// NaN for the usual spellings of it.
    double takeNumber();

    [[noreturn]] void refuse(const std::string& fault) const;

private:
    bool refill();

    InputFile& file_;
    std::string_view separators_;
    QStringDecoder decoder_;
    std::string block_;
    std::uint64_t offset_ = 0;

    std::size_t at_ = 0;
    std::int64_t line_ = 1;
    char last_ = 0;

    std::string word_;
};

} // namespace scarp
