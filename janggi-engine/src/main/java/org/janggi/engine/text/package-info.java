/** The words for rules, results and refusals that all views share. */
@NullMarked
package org.janggi.engine.text;

import org.jspecify.annotations.NullMarked;
