/** What any engine, built in or external, is asked and answers. */
@NullMarked
package org.janggi.computer.analysis;

import org.jspecify.annotations.NullMarked;
