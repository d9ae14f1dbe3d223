/** The command line: its entry point, and the commands that need only the engine. */
@NullMarked
package org.janggi.cli;

import org.jspecify.annotations.NullMarked;
