"""An import-linter contract: a package is imported through its __init__.py alone."""

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, output


class InterfacesOnly(Contract):
    """A module may name another one only in its own folder, or in a folder that holds its own."""

    def check(self, graph: ImportGraph, verbose: bool, **_: object) -> ContractCheck:
        faults = [
            f"{importer} imports {module}. Import from {package}, and list the name in its __init__.py."
            for module in sorted(graph.find_descendants("evenhand"))
            if (package := module.rpartition(".")[0]) and not graph.find_children(module)
            for importer in sorted(graph.find_modules_that_directly_import(module))
            if not f"{importer}.".startswith(f"{package}.")
        ]
        return ContractCheck(kept=not faults, metadata={"faults": faults})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for fault in check.metadata["faults"]:
            output.print_error(fault)
