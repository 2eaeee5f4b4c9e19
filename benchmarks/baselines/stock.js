// The least that stock Pyodide can do: start, and evaluate one expression.
import { loadPyodide } from "./pyodide/pyodide.mjs";

postMessage((await loadPyodide()).runPython("1 + 1"));
