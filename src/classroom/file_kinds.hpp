// What a file's name says of it.
#pragma once

#include "languages/toolchain.hpp"

namespace cardgame::classroom {

// What a system or a tool leaves about, which a host need not look into.
bool is_clutter(std::string_view name, bool is_folder);

// Such as README.md: among loose files it is no student's.
bool is_about_the_class(std::string_view path);

bool is_archive(std::string_view path);
// An archive, plain text, or a source in a language that cannot be checked.
bool may_hide_work(std::string_view path);

// The extension that gives its language, also before the .txt that Notepad adds. Empty if none.
std::string source_extension(std::string_view path);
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
