package org.janggi.library.store;

/**
 * @param lost the games that could not be read
 * @param damaged whether the file of imported games was found to be damaged or missing
 */
public record ExportReport(int written, int lost, boolean damaged) {}
