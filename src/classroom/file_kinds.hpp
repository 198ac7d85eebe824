// What a file's name says of it.
#pragma once

#include "languages/toolchain.hpp"

namespace cardgame::classroom {

// What a system or a tool leaves about, which a host need not look into.
bool is_clutter(std::string_view name, bool is_folder);

// Such as README.md: among loose files it is no student's.
bool is_about_the_class(std::string_view path);

std::string meant_extension(std::string_view path);  // before any .txt that Notepad has added

bool is_archive(std::string_view path);
bool is_in_another_language(std::string_view path);  // than those that can be checked
// One of those two, or plain text.
bool may_hide_work(std::string_view path);

std::string source_extension(std::string_view path);  // empty unless it gives a language
bool is_saved_as_text(std::string_view path);

// Whether a program in that language can hold the file.
bool is_part_of(const languages::Toolchain& toolchain, std::string_view path);
bool is_header(std::string_view path);

// Such as main.c, src or the name of one of the `problems`, which any student may have. It tells
// nobody's name.
bool is_nameless(std::string_view path, const languages::Phrases& problems);

// Of files that are no sources, it speaks of the one most likely to hold the work.
Message why_no_source(const std::vector<std::string>& paths);

}  // namespace cardgame::classroom
