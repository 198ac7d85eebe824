// A report's verdict, and how far it can be trusted.
#pragma once

#include "check/report.hpp"

namespace cardgame::check {

// A student who is handed a page gets no advice on running the check.
enum class Reader { checker, student };

std::string words_for(Reader reader, const Message& note, Translator say);

Section verdict_section(Verdict verdict, Translator say);  // its title alone
// The same, unless it is a pass that rests on guesses or on the samples.
Section verdict_section(const Report& report, Translator say);

// How little a result on guessed cases shows. Nothing for any other.
std::optional<Message> limit_of_guesses(const Result& result);

// The verdict, or why there is none.
Section opening(const Report& report, Translator say, Reader reader = Reader::checker);
Section notes_section(const Report& report, Translator say, Reader reader = Reader::checker);
// The tests that passed, the marks, the time and the memory.
Section facts_section(const Brief& brief, const Report& report, Translator say);

// What was mended, and what that copy does, in a sentence.
std::string outcome_of_mend(const Report::Mended& mended, Translator say);

// Why a judge might give another mark.
std::vector<Message> doubts_about(const Brief& brief, const Report& report);

}  // namespace cardgame::check
