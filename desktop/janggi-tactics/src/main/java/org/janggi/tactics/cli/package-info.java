/** What commands that read records share. */
@NullMarked
package org.janggi.tactics.cli;

import org.jspecify.annotations.NullMarked;
