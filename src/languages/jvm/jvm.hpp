// What the languages of the Java virtual machine share: the harness, and how a class is started.
#pragma once

#include "languages/novelties.hpp"

namespace cardgame::languages::jvm {

inline VersionQuery version_of(const std::string& javac) { return {{javac, "-version"}, "javac "}; }

// With the options that every compile has.
Arguments javac_command(const std::string& program);

// Compiles the harness, and these sources with it, into the folder "classes".
// Throws MachineError if the JDK is too old.
ToolRun javac(const std::string& program, const Arguments& sources, Workspace& workspace);

std::string java_beside(const std::string& javac_program);

Outline outline(std::string_view file_name, std::string_view text);
std::string public_type(std::string_view text);  // of Java. Empty if it has none
// Gives their paths.
Arguments put_companions(const Submission& submission, Workspace& workspace);

// Finds `main` and `solution` by reflection. `classes` is a folder or a jar.
void add_executables(const std::string& javac_program, const std::string& classes,
                     const Submission& submission, Workspace& workspace, Build& build);

// Baekjoon's allowance for Java, and the JVM's signs and files. A language adds the rest.
Toolchain toolchain(std::string_view name);

}  // namespace cardgame::languages::jvm
