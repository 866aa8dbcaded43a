"""User studies: protocols, allocation, questionnaires, reports and exports."""
