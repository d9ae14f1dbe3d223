/** What a position is worth: fitted terms for the pieces and what they do, and a small network. */
@NullMarked
package org.janggi.computer.eval;

import org.jspecify.annotations.NullMarked;
