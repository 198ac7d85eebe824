// The first section of a report: the verdict, and how far it can be trusted.
#pragma once

#include "check/check.hpp"

namespace cardgame::check {

// A student who is handed a page gets no seed, and no advice on running the check.
enum class Reader { checker, student };

std::string words_for(Reader reader, const Error& note, Translator say);

Section verdict_section(Verdict verdict, Translator say);  // its title alone
Section opening(const Game& game, const Report& report, Translator say,
                Reader reader = Reader::checker);

// Why a judge might give another mark.
std::vector<Error> doubts_about(const Game& game, const Report& report);

}  // namespace cardgame::check
